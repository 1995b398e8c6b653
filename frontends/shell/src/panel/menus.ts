import type { PageId } from '@valvur/sdk';
import {
  Activity,
  Building2,
  ChartColumn,
  CreditCard,
  FileText,
  Globe,
  LayoutGrid,
  LifeBuoy,
  type LucideIcon,
  Monitor,
  Newspaper,
  Repeat,
  Router,
  ScrollText,
  Send,
  Settings,
  Shield,
  Siren,
  Thermometer,
  Users,
  Workflow,
} from 'lucide-react';
import type { MessageId } from '../locale/messages.ts';

type FixedPage = Exclude<
  PageId,
  | 'article'
  | 'presentation'
  | 'report'
  | 'editReport'
  | 'ticket'
  | 'adminTicket'
  | 'adminCompany'
  | 'adminOneOffer'
  | 'document'
  | 'gateway'
  | 'sensor'
  | 'rule'
  | 'alarm'
  | 'scenario'
  | 'screen'
  | 'screenByCode'
  | 'payment'
>;

export interface MenuEntry {
  page: FixedPage;
  /** Pages that belong to it, although their addresses are not under its own. */
  alsoFor?: FixedPage[];
  label: MessageId;
  icon: LucideIcon;
}

export interface Menu {
  groups: MenuEntry[][];
  /** Stands at the foot, beside the account. */
  last: MenuEntry[];
}

const BACKEND: MenuEntry[][] = [
  [
    { page: 'dashboard', label: 'menu.dashboard', icon: LayoutGrid },
    { page: 'gateways', alsoFor: ['install', 'command', 'sender'], label: 'menu.gateways', icon: Router },
    { page: 'sensors', label: 'menu.sensors', icon: Thermometer },
    { page: 'rules', label: 'menu.rules', icon: Workflow },
    { page: 'screens', label: 'menu.screens', icon: Monitor },
    { page: 'reports', label: 'menu.reports', icon: ChartColumn },
    { page: 'support', label: 'menu.support', icon: LifeBuoy },
    { page: 'notifications', label: 'menu.notifications', icon: Send },
  ],
  [
    { page: 'alarms', alsoFor: ['test'], label: 'menu.alarms', icon: Siren },
    { page: 'telemetry', label: 'menu.telemetry', icon: Activity },
  ],
];

const ADMIN: MenuEntry[][] = [
  [
    { page: 'adminCompanies', label: 'menu.companies', icon: Building2 },
    { page: 'adminUsers', label: 'menu.users', icon: Users },
    { page: 'adminGateways', label: 'menu.allGateways', icon: Router },
    { page: 'adminSupport', label: 'menu.support', icon: LifeBuoy },
  ],
  [
    { page: 'adminOffer', label: 'menu.offers', icon: FileText },
    { page: 'adminSubscriptions', label: 'menu.subscriptions', icon: Repeat },
    { page: 'adminPayments', label: 'menu.payments', icon: CreditCard },
    { page: 'adminReports', label: 'menu.reports', icon: ChartColumn },
  ],
  [
    { page: 'documents', label: 'menu.content', icon: Newspaper },
    { page: 'adminSite', label: 'menu.site', icon: Globe },
    { page: 'adminAudit', label: 'menu.staffActions', icon: ScrollText },
  ],
];

const SETTINGS: MenuEntry = {
  page: 'settings',
  alsoFor: ['billing'],
  label: 'menu.settings',
  icon: Settings,
};
const TO_ADMIN: MenuEntry = { page: 'adminCompanies', label: 'menu.admin', icon: Shield };
const TO_PANEL: MenuEntry = { page: 'dashboard', label: 'menu.panel', icon: LayoutGrid };

export function backendMenu({ isStaff }: { isStaff: boolean }): Menu {
  return { groups: BACKEND, last: isStaff ? [TO_ADMIN, SETTINGS] : [SETTINGS] };
}

export function adminMenu({ hasCompany }: { hasCompany: boolean }): Menu {
  return { groups: ADMIN, last: hasCompany ? [TO_PANEL, SETTINGS] : [SETTINGS] };
}
