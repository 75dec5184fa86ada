import { render, screen } from "@testing-library/react";
import { expect, it } from "vitest";
import { ShipmentTable } from "./ShipmentTable";

it("nomme le tableau", () => {
  render(<ShipmentTable />);
  expect(screen.getByRole("table", { name: "Expéditions" })).toBeTruthy();
});
