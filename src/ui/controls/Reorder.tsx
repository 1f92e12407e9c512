import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { SortableContext, sortableKeyboardCoordinates, useSortable } from '@dnd-kit/sortable';
import type { ReactNode } from 'react';
import { IconButton } from './Button.tsx';

interface Entry {
  id: string;
  name: string;
  /** Sits opposite the name. */
  aside: ReactNode;
}

function Movable({ id, name, aside }: Entry): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, isDragging } = useSortable({
    id,
    transition: null,
  });
  return (
    <li
      ref={setNodeRef}
      className={`flex items-center rounded-xl border bg-card ${isDragging ? 'z-1 border-ink shadow-lg' : 'border-line'}`}
      style={{ transform: transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined }}
    >
      <IconButton
        ref={setActivatorNodeRef}
        icon="grip"
        look="quiet"
        label={`Move ${name}`}
        className="cursor-grab! touch-none!"
        {...attributes}
        {...listeners}
      />
      <bdi className="min-w-0 grow truncate">{name}</bdi>
      {aside}
    </li>
  );
}

interface ReorderProps {
  entries: Entry[];
  /** The entry's id, and the position that it was dropped at. */
  onMove: (id: string, to: number) => void;
}

/** A list that is put in order by dragging a grip, or with Space and the arrow keys. */
export function Reorder({ entries, onMove }: ReorderProps): ReactNode {
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const placeOf = (id: unknown): number => entries.findIndex((entry) => entry.id === id);
  const where = ({ active, over }: Pick<DragEndEvent, 'active' | 'over'>): string =>
    `${entries[placeOf(active.id)]?.name}: ${placeOf((over ?? active).id) + 1} of ${entries.length}.`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${where({ active, over: null })}`,
    onDragOver: where,
    onDragEnd: (drop) => `Dropped ${where(drop)}`,
    onDragCancel: () => 'Put back.',
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={({ active, over }) => over && over.id !== active.id && onMove(String(active.id), placeOf(over.id))}
    >
      <SortableContext items={entries}>
        <ul className="tiles-48 gap-1.5">
          {entries.map((entry) => (
            <Movable key={entry.id} {...entry} />
          ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}
