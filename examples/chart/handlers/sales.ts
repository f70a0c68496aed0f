import type { Handler } from "../generated/types.js";

const SALES = [
  { quarter: "Q1", region: "North", amount: 120 },
  { quarter: "Q1", region: "South", amount: 80 },
  { quarter: "Q2", region: "North", amount: 180 },
  { quarter: "Q2", region: "South", amount: 120 },
  { quarter: "Q3", region: "North", amount: 300 },
  { quarter: "Q3", region: "South", amount: 100 },
];

export const show: Handler<"show_sales"> = ({ by }) => {
  const totals = new Map<string, number>();
  for (const sale of SALES) totals.set(sale[by], (totals.get(sale[by]) ?? 0) + sale.amount);
  return { by, bars: [...totals].map(([label, total]) => ({ label, total })) };
};
