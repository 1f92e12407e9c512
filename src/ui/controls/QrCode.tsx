import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';

/** Longer text makes squares too fine for a phone to read from a tablet's screen. */
export const MOST_QR_TEXT = 2000;

export function QrCode({ text, label, className }: { text: string; label: string; className: string }): ReactNode {
  const { size, path } = useMemo(() => {
    // Trying all eight masks takes eight times as long, and codes and compressed data are already as good as random.
    const code = encode(text, { ecc: 'L', border: 4, maskPattern: 0 });
    const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`aspect-square rounded-xl forced-color-adjust-none ${className}`}
    >
      <rect width={size} height={size} className="fill-white" />
      <path d={path} className="fill-black" />
    </svg>
  );
}
