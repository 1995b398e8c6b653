import type { EChartsType } from 'echarts/core';
import { type RefObject, useEffect, useState } from 'react';

/** Fetches ECharts and keeps one chart in the element, as large as it is. */
export function useEcharts(container: RefObject<HTMLElement | null>): EChartsType | 'loading' | 'failed' {
  const [chart, setChart] = useState<EChartsType | 'loading' | 'failed'>('loading');

  useEffect(() => {
    let instance: EChartsType | undefined;
    let mounted = true;
    const observer = new ResizeObserver(() => instance?.resize());

    import('./echarts.ts')
      .then(({ init }) => {
        if (!mounted || !container.current) return;
        instance = init(container.current);
        observer.observe(container.current);
        setChart(instance);
      })
      .catch((error: unknown) => {
        console.error(error);
        setChart('failed');
      });

    return () => {
      mounted = false;
      observer.disconnect();
      instance?.dispose();
    };
  }, [container]);

  return chart;
}
