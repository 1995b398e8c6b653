import { Controller } from '@nestjs/common';
import { type Contact, type Page, type RouteInput, routes, type TestResult } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { ContactService } from './contact.service.ts';
import { PhoneCodes } from './phone-codes.ts';

@Controller()
export class ContactController {
  constructor(
    private readonly contacts: ContactService,
    private readonly codes: PhoneCodes,
  ) {}

  @Route(routes.listContacts)
  list(
    @Caller() { companyId }: Member,
    @Input() { query }: RouteInput<typeof routes.listContacts>,
  ): Promise<Page<Contact>> {
    return this.contacts.list(companyId, query);
  }

  @Route(routes.createContact)
  create(
    @Caller() { companyId }: Member,
    @Input() { body }: RouteInput<typeof routes.createContact>,
  ): Promise<Contact> {
    return this.contacts.create(companyId, body);
  }

  @Route(routes.updateContact)
  update(
    @Caller() { companyId }: Member,
    @Input() { params, body }: RouteInput<typeof routes.updateContact>,
  ): Promise<Contact> {
    return this.contacts.update(companyId, params.id, body);
  }

  @Route(routes.deleteContact)
  erase(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.deleteContact>,
  ): Promise<void> {
    return this.contacts.erase(companyId, params.id);
  }

  @Route(routes.sendPhoneCode)
  async sendCode(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.sendPhoneCode>,
  ): Promise<TestResult> {
    return { deliveryIds: await this.codes.send(companyId, params.id) };
  }

  @Route(routes.verifyPhone)
  verify(
    @Caller() { companyId }: Member,
    @Input() { params, body }: RouteInput<typeof routes.verifyPhone>,
  ): Promise<Contact> {
    return this.codes.verify(companyId, params.id, body.code);
  }

  @Route(routes.testContact)
  async test(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.testContact>,
  ): Promise<TestResult> {
    return { deliveryIds: await this.contacts.test(companyId, params.id) };
  }
}
