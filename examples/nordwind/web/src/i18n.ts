const FRENCH = { shipments: "Expéditions" };

export const t = (key: keyof typeof FRENCH) => FRENCH[key];
