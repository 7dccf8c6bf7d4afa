import { startingOdds } from "../../domain/village/planning/starting-odds.ts";
import { task } from "../task.ts";

export default task(startingOdds);
