import { Button, ButtonRow, type TimeSpan } from '@valvur/ui';
import { ChevronLeft, ChevronRight, RotateCcw, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { moved } from './chart-view.ts';

const MOVES = [
  { name: 'earlier', icon: ChevronLeft, scale: 1, shift: -0.5 },
  { name: 'later', icon: ChevronRight, scale: 1, shift: 0.5 },
  { name: 'in', icon: ZoomIn, scale: 0.5, shift: 0 },
  { name: 'out', icon: ZoomOut, scale: 2, shift: 0 },
] as const;

interface ZoomButtonsProps {
  span: TimeSpan;
  onZoom: (span?: TimeSpan) => void;
}

/** All that dragging can do, for the keyboard. None is ever disabled, which would drop the focus. */
export function ZoomButtons({ span, onZoom }: ZoomButtonsProps): ReactNode {
  const intl = useIntl();
  return (
    <ButtonRow>
      {MOVES.map(({ name, icon, scale, shift }) => (
        <Button
          key={name}
          icon={icon}
          aria-label={intl.formatMessage({ id: `history.zoom.${name}` })}
          onPress={() => onZoom(moved(span, scale, shift))}
        />
      ))}
      <Button icon={RotateCcw} onPress={() => onZoom()}>
        {intl.formatMessage({ id: 'history.zoom.reset' })}
      </Button>
    </ButtonRow>
  );
}
