export const TABLET = { width: 820, height: 1180 };
export const PHONE = { width: 360, height: 740 };
