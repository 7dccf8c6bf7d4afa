import { villageChart } from "../../views/village/chart.ts";
import { task } from "../task.ts";

export default task(villageChart);
