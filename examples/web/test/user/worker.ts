import { Table } from "philos/worker";

onmessage = ({ data }) => postMessage(new Table("chess").perft(data as number));
