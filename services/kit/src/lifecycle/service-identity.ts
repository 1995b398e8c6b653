import type { StatefulServiceName } from '@valvur/contracts';

/** Which service, and which replica of it, this process is. */
export class ServiceIdentity {
  constructor(
    readonly name: StatefulServiceName,
    readonly replicaName: string,
  ) {}
}
