import type { ReportType } from '@valvur/contracts';
import { BellRing, ChartColumn, ChartLine, ChartPie, type LucideIcon, Snowflake, Zap } from 'lucide-react';
import type { IntlShape } from 'react-intl';

const ICONS: Record<ReportType, LucideIcon> = {
  line: ChartLine,
  bar: ChartColumn,
  pie: ChartPie,
  energy: Zap,
  cold_chain: Snowflake,
  alarms: BellRing,
};

interface DescribedType {
  id: ReportType;
  icon: LucideIcon;
  label: string;
  description: string;
}

export function describeType(intl: IntlShape, id: ReportType): DescribedType {
  return {
    id,
    icon: ICONS[id],
    label: intl.formatMessage({ id: `report.type.${id}` }),
    description: intl.formatMessage({ id: `report.about.${id}` }),
  };
}
