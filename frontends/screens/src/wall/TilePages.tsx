import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { gridFor, pagesOf, turnAt } from './model/paging.ts';
import type { Tile } from './model/tiles.ts';
import { PageIndicator } from './PageIndicator.tsx';
import styles from './TilePages.module.css';
import { WallTile } from './WallTile.tsx';

const PAGE_MS = 12_000;

export function TilePages({ tiles, now }: { tiles: Tile[]; now: number }): ReactNode {
  const area = useRef<HTMLUListElement>(null);
  const [shape, setShape] = useState(2);
  const pages = pagesOf(tiles);
  const current = turnAt(now, PAGE_MS, pages.length);
  // The first page is the fullest. Its grid serves all, so that nothing changes size at a turn.
  const { columns, rows } = gridFor(pages[0]?.length ?? 0, shape);

  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setShape(element.clientWidth / (element.clientHeight || 1)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <>
      <ul
        ref={area}
        className={styles.grid}
        style={{ gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))` }}
      >
        {pages[current]?.map((tile) => (
          <WallTile key={tile.sensor.id} tile={tile} now={now} />
        ))}
      </ul>
      {pages.length > 1 && <PageIndicator pages={pages} current={current} />}
    </>
  );
}
