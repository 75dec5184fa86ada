import { useQuery } from "@tanstack/react-query";
import type { Shipment } from "./generated/schema";

export function useShipments(): Shipment[] {
  const queryFn = async () => (await fetch("/shipments")).json();
  return useQuery({ queryKey: ["shipments"], queryFn }).data ?? [];
}
