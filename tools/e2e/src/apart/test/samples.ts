import type { routes } from '@valvur/contracts';
import type { Furniture } from './furnish.ts';

export type Things = Furniture & { subscription: string; invoice: string };

export interface Sample {
  params?: Record<string, string>;
  query?: Record<string, string | string[]>;
  body?: unknown;
  /** The code of a refusal that even the owner gets, and that only comes once the thing has been found. */
  failsWith?: string;
  /** It names what a member who is limited to sites may not use. */
  isCompanyWide?: true;
}

type Samples = Partial<Record<keyof typeof routes, Sample | Sample[]>>;

const NAME = { name: 'Changed' };
const DAY_MS = 24 * 60 * 60_000;
const AROUND_NOW = {
  from: new Date(Date.now() - DAY_MS).toISOString(),
  to: new Date(Date.now() + DAY_MS).toISOString(),
};

const at = (id: string, body?: unknown): Sample => ({ params: { id }, body });
const eachFilter = (filters: Record<string, string | string[]>, always = {}): Sample[] =>
  Object.entries(filters).map(([field, id]) => ({ query: { ...always, [field]: id } }));
const eachAt = (id: string, samples: Sample[]): Sample[] =>
  samples.map((sample) => ({ ...sample, params: { id } }));

/**
 * Requests that work for the owner of these things, and together use every place where an id can stand.
 * They work in this order, so what destroys comes last.
 */
export function samplesWith(things: Things): Samples {
  return {
    ...readingSamples(things),
    ...alarmSamples(things),
    ...messageSamples(things),
    ...viewSamples(things),
    ...storageSamples(things),
    ...accountSamples(things),
    ...destroyingSamples(things),
  };
}

function readingSamples({ site, gateway, sensor, relay, command }: Things): Samples {
  const [siteId, gatewayId, sensorId] = [site, gateway, sensor];
  const logFilters = eachFilter({ siteId, gatewayId, sensorId });
  return {
    listGateways: eachFilter({ siteId }),
    getGateway: at(gateway),
    registerGateway: { body: { ...NAME, siteId } },
    changeGateway: at(gateway, { description: 'Changed', siteId }),
    listSensors: eachFilter({ siteId, gatewayId }),
    getSensor: at(sensor),
    changeSensor: at(sensor, { expectedIntervalSeconds: 600 }),
    getFleetSummary: eachFilter({ siteId }),
    getWeather: eachFilter({ siteId }),
    listCommands: eachFilter({ gatewayId, sensorId: relay }),
    getCommand: at(command),
    sendCommand: [
      { body: { type: 'switch', sensorId: relay, on: false } },
      { body: { type: 'status', gatewayId } },
      { body: { type: 'restart', gatewayId } },
    ],
    listLatestReadings: eachFilter({ gatewayId, sensorIds: [sensor] }),
    listReadings: { query: { gatewayId, sensorId } },
    getChart: { query: { sensorId, kind: 'Temperature', ...AROUND_NOW } },
    listGatewayMessages: eachFilter({ siteId, gatewayId }),
    listRejections: eachFilter({ gatewayId }),
    listTelemetry: logFilters,
    exportTelemetryCsv: logFilters,
    exportTelemetryXlsx: logFilters,
    sendTestReading: { body: { sensorId, kind: 'Temperature', value: 5 } },
  };
}

function alarmSamples(things: Things): Samples {
  const { site: siteId, gateway: gatewayId, sensor: sensorId, rule, alarm } = things;
  const targets = [
    { scope: 'sensor', sensorId },
    { scope: 'gateway', gatewayId },
    { scope: 'site', siteId },
  ];
  const tooWarm = { ...NAME, active: false, kind: 'Temperature', condition: { type: 'above', value: 8 } };
  const acting = (action: object): Sample => ({ body: { ...tooWarm, sensorId, actions: [action] } });
  const rules: Sample[] = [
    ...targets.map((target) => ({ body: { ...tooWarm, ...target, actions: [] } })),
    acting({ type: 'switch', id: things.relay, on: true }),
    acting({ type: 'push', id: things.user }),
    { ...acting({ type: 'webhook', id: things.webhook }), isCompanyWide: true },
    { ...acting({ type: 'scenario', id: things.scenario }), isCompanyWide: true },
  ];
  return {
    listAlarms: eachFilter({ ruleId: rule, siteId, gatewayId, sensorId }),
    getAlarmSummary: eachFilter({ siteId }),
    getAlarm: at(alarm),
    listRules: eachFilter({ siteId, gatewayId, sensorId }),
    getRuleSummary: eachFilter({ siteId }),
    getRule: at(rule),
    snoozeAlarm: at(alarm, { minutes: 5 }),
    acknowledgeAlarm: at(alarm, {}),
    backTestRule: rules.map(({ body }) => ({ body })),
    createRule: rules,
    updateRule: eachAt(rule, rules),
    switchRule: at(rule, { active: false }),
    planMaintenance: targets.map((target) => ({ body: { ...NAME, ...target } })),
    endMaintenance: at(things.window),
  };
}

function messageSamples({ site, alarm, delivery, contact, webhook, scenario, ...things }: Things): Samples {
  const scenarios = [
    { type: 'member', id: things.member, channels: ['email'] },
    { type: 'contact', id: contact, channels: ['email'] },
    { type: 'webhook', id: webhook },
  ].map((recipient) => ({
    body: {
      ...NAME,
      active: false,
      timeZone: 'UTC',
      siteIds: [site],
      recipients: [recipient],
      escalation: [{ afterMinutes: 5, recipients: [recipient] }],
    },
  }));
  return {
    listDeliveries: eachFilter({ ids: [delivery], alarmId: alarm, siteId: site }),
    retryDelivery: { ...at(delivery), failsWith: 'cannot_retry' },
    markInboxRead: { body: { id: things.inboxItem } },
    sendPhoneCode: at(contact),
    verifyPhone: { ...at(contact, { code: 'wrong' }), failsWith: 'wrong_code' },
    testContact: at(contact),
    updateContact: at(contact, { ...NAME, email: 'changed@clinic.example' }),
    changeWebhook: at(webhook, NAME),
    rotateWebhookSecret: at(webhook),
    testWebhook: at(webhook),
    getScenario: at(scenario),
    testScenario: at(scenario),
    createScenario: scenarios,
    updateScenario: eachAt(scenario, scenarios),
  };
}

function viewSamples({ site, sensor, screen, report, run, ticket, ...things }: Things): Samples {
  const wall = { ...NAME, language: 'en', sensorIds: [sensor] };
  const anyReport = { ...NAME, language: 'en', period: { type: 'last', days: 2 } };
  const schedule = { every: 'month', members: [things.user], formats: ['csv'] };
  const reports = [
    { body: { ...anyReport, type: 'line', series: [{ sensorId: sensor, kind: 'Temperature' }] } },
    { body: { ...anyReport, type: 'alarms', siteIds: [site], schedule } },
  ];
  const question = { subject: 'Help', text: 'Please', gatewayId: things.gateway };
  return {
    getScreen: at(screen),
    previewScreen: { body: wall },
    createScreen: { body: wall },
    updateScreen: at(screen, wall),
    replaceScreenCode: at(screen),
    getReport: at(report),
    listReportRuns: at(report),
    getReportRun: at(run),
    getReportDocument: at(run),
    downloadReport: { ...at(run), query: { format: 'csv' } },
    runReport: at(report, {}),
    createReport: reports,
    updateReport: eachAt(report, reports),
    getTicket: at(ticket),
    downloadAttachment: at(things.attachment),
    openTicket: { body: { ...question, attachments: [things.unsentAttachment] } },
    replyToTicket: at(ticket, { text: 'More', attachments: [things.otherUnsentAttachment] }),
    changeTicket: at(ticket, { status: 'closed' }),
  };
}

function storageSamples({ bucket }: Things): Samples {
  const inBucket = (body?: unknown): Sample => ({ params: { bucket }, body, isCompanyWide: true });
  const ofFile = (body?: unknown, path = 'plan.json'): Sample => ({
    ...inBucket(body),
    params: { bucket, path },
  });
  const transferTo = (destinationKey: string): Sample => ({
    body: { bucketId: bucket, sourceKey: 'plan.json', destinationBucket: bucket, destinationKey },
    isCompanyWide: true,
  });
  return {
    createBucket: { body: { name: bucket }, failsWith: 'ResourceAlreadyExists', isCompanyWide: true },
    getBucket: inBucket(),
    listObjects: inBucket({}),
    getObjectInfo: ofFile(),
    downloadObject: ofFile(),
    signObject: ofFile({ expiresIn: 60 }),
    signObjects: inBucket({ expiresIn: 60, paths: ['plan.json'] }),
    signUpload: ofFile(undefined, 'new.json'),
    uploadObject: ofFile(NAME, 'new.json'),
    updateObject: ofFile(NAME),
    updateBucket: inBucket({ public: true }),
    copyObject: transferTo('copy.json'),
    moveObject: transferTo('moved.json'),
    removeObjects: inBucket({ prefixes: ['plan.json'] }),
    emptyBucket: inBucket(),
    deleteBucket: inBucket(),
  };
}

function accountSamples({ site, user, member, factor, subscription, ...things }: Things): Samples {
  const viewer = { role: 'viewer', siteIds: [site] };
  const auditFilters = eachFilter({ actorId: user, targetId: things.gateway });
  const quantities = { gateway: 9, sensor: 9 };
  return {
    listAudit: auditFilters,
    exportAudit: auditFilters,
    updateSite: at(site, { ...NAME, timeZone: 'UTC' }),
    updateMember: at(member, { ...viewer, role: 'operator' }),
    createInvitation: { body: { ...viewer, email: 'new@clinic.example' } },
    createApiKey: { body: { ...NAME, siteIds: [site], scopes: ['gateways:read'] } },
    verifyFactor: {
      ...at(factor, { challenge_id: things.challenge, code: 'wrong' }),
      failsWith: 'mfa_verification_failed',
    },
    challengeFactor: at(factor, {}),
    unlinkIdentity: { ...at(things.identity), failsWith: 'single_identity_not_deletable' },
    downloadInvoice: at(things.invoice),
    previewQuantities: at(subscription, quantities),
    changeQuantities: at(subscription, quantities),
    cancelSubscription: at(subscription),
    resumeSubscription: at(subscription),
  };
}

function destroyingSamples(things: Things): Samples {
  return {
    removeFactor: at(things.factor),
    endSession: at(things.session),
    revokeApiKey: at(things.apiKey),
    revokeInvitation: at(things.invitation),
    removeMember: at(things.member),
    deleteScreen: at(things.screen),
    deleteReport: at(things.report),
    deleteRule: at(things.rule),
    deleteScenario: at(things.scenario),
    deleteContact: at(things.contact),
    deleteWebhook: at(things.webhook),
    replaceSensor: at(things.sensor, { sensorId: things.spareSensor }),
    rotateGatewaySecret: at(things.gateway),
    retireGateway: at(things.gateway),
    replaceGateway: at(things.gateway),
    deleteGateway: at(things.gateway),
    deleteSite: at(things.site),
  };
}
