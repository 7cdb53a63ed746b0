import { Table } from "philos";
import "philos/element";

const [own, workers] = document.querySelectorAll("output");
own?.append(String(new Table("chess", { seed: 7 }).moves().length));

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => workers?.append(String(data));
worker.postMessage(2);
