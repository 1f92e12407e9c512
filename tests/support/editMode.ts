/** The buttons that a sheet shows only in Edit mode. Tests' drivers go there for one, and come back when its dialog closes. */
export function needsEditMode(name: unknown): boolean {
  return typeof name === 'string' && /^(Add a (tag|card|counter|note|stat|weapon)$|Edit \w|Colour, emblem)/.test(name);
}
