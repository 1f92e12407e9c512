import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

// The yardstick: React, zustand and eight buttons, with no rules, history or storage.

const useStress = create(() => ({ stress: 0 }));

function Bare() {
  const stress = useStress((state) => state.stress);
  return [1, 2, 3, 4, 5, 6, 7, 8].map((box) => (
    <button
      key={box}
      role="checkbox"
      aria-label={`Stress ${box}`}
      aria-checked={box <= stress}
      style={{ width: 80, height: 80, touchAction: 'manipulation', background: box <= stress ? 'firebrick' : 'white' }}
      onClick={() => useStress.setState({ stress: box === stress ? box - 1 : box })}
    >
      {box}
    </button>
  ));
}

createRoot(document.getElementById('root') ?? document.body).render(<Bare />);
