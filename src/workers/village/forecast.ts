import { forecast } from "../../domain/village/planning/forecast.ts";
import { task } from "../task.ts";

export default task(forecast);
