import { villageChart } from "../views/village/chart.ts";
import { task } from "./pool.ts";

export default task(villageChart);
