import { ApiError } from '@valvur/sdk';
import type { MessageId } from '../locale/messages.ts';

const BY_CODE = new Map<string, MessageId>([
  ['unreachable', 'error.unreachable'],
  ['unavailable', 'error.unavailable'],
  ['forbidden', 'error.forbidden'],
  ['invalid_request', 'error.invalid'],
  ['gateway_not_found', 'gateway.notFound.title'],
  ['sensor_not_found', 'error.sensorNotFound'],
  ['kind_not_reported', 'error.kindNotReported'],
  ['already_member', 'error.alreadyMember'],
  ['concurrent_change', 'error.concurrentChange'],
  ['domain_not_verified', 'error.domainNotVerified'],
  ['domain_taken', 'error.domainTaken'],
  ['invitation_not_found', 'error.invitationNotFound'],
  ['issuer_unreachable', 'error.issuerUnreachable'],
  ['api_key_not_found', 'error.keyNotFound'],
  ['last_owner', 'error.lastOwner'],
  ['member_not_found', 'error.memberNotFound'],
  ['rate_limited', 'error.rateLimited'],
  ['second_factor_required', 'error.secondFactorRequired'],
  ['site_not_found', 'error.siteNotFound'],
  ['sso_not_found', 'error.ssoNotFound'],
  ['sso_required', 'error.ssoRequired'],
  ['body_too_large', 'error.tooLarge'],
  ['command_not_found', 'error.commandNotFound'],
  ['command_not_supported', 'error.commandNotSupported'],
  ['gateway_offline', 'error.gatewayOffline'],
  ['gateway_retired', 'error.gatewayRetired'],
  ['unreadable_file', 'error.unreadableFile'],
  ['would_delete_readings', 'error.wouldDeleteReadings'],
  ['scenario_not_found', 'error.scenarioNotFound'],
  ['contact_not_found', 'error.contactNotFound'],
  ['webhook_not_found', 'error.webhookNotFound'],
  ['delivery_not_found', 'error.deliveryNotFound'],
  ['rule_not_found', 'error.ruleNotFound'],
  ['alarm_not_found', 'error.alarmNotFound'],
  ['maintenance_not_found', 'error.maintenanceNotFound'],
  ['alarm_not_firing', 'error.alarmNotFiring'],
  ['cannot_retry', 'error.cannotRetry'],
  ['too_many', 'error.tooMany'],
  ['wrong_code', 'error.wrongCode'],
  ['address_not_allowed', 'error.addressNotAllowed'],
]);

/** The server's own wording is English and meant for developers, so only its code is used. */
export function errorMessageOf(error: Error): MessageId {
  return (error instanceof ApiError ? BY_CODE.get(error.code) : undefined) ?? 'error.unknown';
}
