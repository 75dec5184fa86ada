import { useShipments } from "../api/shipments";
import { t } from "../i18n";

export function ShipmentTable() {
  const rows = useShipments().map(({ id }) => <tr key={id}><td>{id}</td></tr>);
  return <table aria-label={t("shipments")}><tbody>{rows}</tbody></table>;
}
