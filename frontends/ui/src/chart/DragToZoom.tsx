import type { EChartsType } from 'echarts/core';
import { type PointerEvent, type ReactNode, useState } from 'react';
import styles from './Chart.module.css';
import type { TimeSpan } from './points.ts';

/** Anything shorter is a click or a tap. */
const SHORTEST_DRAG_PX = 12;

interface DragToZoomProps {
  chart: EChartsType | undefined;
  onZoom: (span: TimeSpan) => void;
  children: ReactNode;
}

/** Selects a span of the time axis. ECharts' own brush would stop a finger from scrolling the page. */
export function DragToZoom({ chart, onZoom, children }: DragToZoomProps): ReactNode {
  const [drag, setDrag] = useState<{ start: number; end: number }>();
  const left = drag ? Math.min(drag.start, drag.end) : 0;
  const width = drag ? Math.abs(drag.end - drag.start) : 0;
  const isSelecting = width >= SHORTEST_DRAG_PX;

  function begin(event: PointerEvent): void {
    if (event.button === 0) setDrag({ start: offsetOf(event), end: offsetOf(event) });
  }

  function follow(event: PointerEvent): void {
    if (!drag) return;
    // The button was let go outside, before the pointer was captured.
    if (event.buttons === 0) return setDrag(undefined);
    if (isSelecting) event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ start: drag.start, end: offsetOf(event) });
  }

  function finish(): void {
    setDrag(undefined);
    if (!chart || !isSelecting) return;
    const timeAt = (x: number): number => Math.round(chart.convertFromPixel({ xAxisIndex: 0 }, x));
    onZoom({ from: timeAt(left), to: timeAt(left + width) });
  }

  return (
    <div
      className={styles.zoomable}
      onPointerDown={begin}
      onPointerMove={follow}
      onPointerUp={finish}
      onPointerCancel={() => setDrag(undefined)}
    >
      {children}
      {isSelecting && <div className={styles.selection} style={{ left, width }} />}
    </div>
  );
}

function offsetOf({ clientX, currentTarget }: PointerEvent): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.min(Math.max(clientX - left, 0), width);
}
