import { prospectOf } from "../../domain/village/planning/forecast.ts";
import { task } from "../task.ts";

export default task(prospectOf);
