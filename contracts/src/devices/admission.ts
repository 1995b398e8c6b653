import { z } from 'zod';
import { ConnectionProblem } from './gateways.ts';

export const MAX_MESSAGE_BYTES = 256 * 1024;

/** Zigbee2MQTT's device list is the largest thing that a gateway may send. */
export const MAX_DEVICE_LIST_BYTES = 2 * 1024 * 1024;

/** What telemetry asks devices about a gateway that comes over HTTP. */
export const AdmissionRequest = z.object({ code: z.string(), secret: z.string() });
export type AdmissionRequest = z.infer<typeof AdmissionRequest>;

export const Refusal = ConnectionProblem.exclude(['bad_topic']);
export type Refusal = z.infer<typeof Refusal>;

export const AdmissionReply = z.object({ refusal: Refusal.optional() });
export type AdmissionReply = z.infer<typeof AdmissionReply>;
