import { Table } from "philos";

const table = new Table("chess", { seed: 7 });

// @ts-expect-error The view of chess has no hands.
console.log(table.view(0).hands ?? table.moves().length.toString());
