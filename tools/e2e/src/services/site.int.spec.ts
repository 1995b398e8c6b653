import { StorageClient } from '@supabase/storage-js';
import { LEGAL_SLUGS, routes, SITE_BUCKET } from '@valvur/contracts';
import { ReadModels } from '@valvur/kit';
import { pagesOfPdf } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Services, startServices } from '../test/start-services.ts';

let services: Services;
let staff: Services['staff'];
let visitor: Services['visitor'];
beforeAll(async () => {
  services = await startServices(['content', 'notifications']);
  ({ staff, visitor } = services);
});
afterAll(() => services.stop());

const contentOf = (tr: string, en: string, body = 'Text') => ({
  texts: { tr: { title: tr, body }, en: { title: en, body } },
});
const draft = (content: object) => staff.ok('POST', 'admin/documents', { kind: 'article', content });
const publish = (id: string, revision: number) =>
  staff.call('PUT', `admin/documents/${id}/publication`, { revision });
const read = (slug: string, language = 'tr') =>
  visitor.call('GET', `publications/article/${slug}?language=${language}`);

describe('a new installation', () => {
  it('has three articles, questions, decks and sample legal texts, once, in both languages', async () => {
    await (await services.startReplica('content')).stop();

    for (const language of ['tr', 'en']) {
      const all = (kind: string) => visitor.list(`publications?kind=${kind}&language=${language}`);
      expect(await all('article')).toHaveLength(3);
      expect((await all('faq'))[0].answerHtml).toContain('<p>');
      expect(await all('legal')).toMatchObject(
        LEGAL_SLUGS.map((slug) => ({ slugs: { en: slug }, sample: true })),
      );
    }
    expect(
      routes.getPublicSite.response.strict().parse(await visitor.ok('GET', 'public-site')),
    ).toMatchObject({
      offices: { EE: { sample: true }, TR: { sample: true } },
      testimonial: { sample: true },
    });
  });

  it('gives a deck as a PDF with a page for each slide, and Turkish letters', async () => {
    const [deck] = await visitor.list('publications?kind=presentation&language=tr');
    const { slides } = await visitor.ok('GET', `publications/presentation/${deck.slugs.tr}?language=tr`);

    const pages = await pagesOfPdf((await visitor.call('GET', deck.downloadUrl)).bytes);

    expect(pages).toHaveLength(slides.length + 1);
    expect(pages[0]).toContain('Bir bakışta Valvur');
  });
});

describe('a document', () => {
  it('shows only its published revision, and its old slugs lead to it', async () => {
    const { id } = await draft(contentOf('İlaç Dolabı', 'Medicine fridge', 'First'));
    expect((await read('ilac-dolabi')).status).toBe(404);
    await publish(id, 1);

    const content = contentOf('Aşı Dolabı', 'Vaccine fridge', 'Second');
    expect(await staff.ok('PUT', `admin/documents/${id}`, { baseRevision: 1, content })).toMatchObject({
      state: 'changed',
    });
    expect((await read('ilac-dolabi')).body.html).toBe('<p>First</p>\n');
    expect((await read('asi-dolabi')).status).toBe(404);

    await publish(id, 2);
    await services.running.content.app.get(ReadModels).rebuild();
    for (const slug of ['ilac-dolabi', 'asi-dolabi', 'medicine-fridge']) {
      expect((await read(slug)).body).toMatchObject({
        title: 'Aşı Dolabı',
        slugs: { tr: 'asi-dolabi', en: 'vaccine-fridge' },
      });
    }
    expect(await staff.list(`admin/documents/${id}/revisions`)).toMatchObject([
      { revision: 2, savedBy: staff.email },
      { revision: 1, content: { texts: { en: { body: 'First' } } } },
    ]);

    await staff.ok('DELETE', `admin/documents/${id}/publication`);
    expect((await read('ilac-dolabi')).status).toBe(404);
    await staff.ok('DELETE', `admin/documents/${id}`);
    expect(await staff.list('admin/documents?search=AŞI DOLABI')).toEqual([]);
  });

  it("is not saved over somebody else's revision", async () => {
    const { id } = await draft(contentOf('Bir', 'One'));
    const save = (title: string) =>
      staff.call('PUT', `admin/documents/${id}`, { baseRevision: 1, content: contentOf(title, title) });

    const answers = await Promise.all([save('A'), save('B')]);

    const outcomes = new Set(answers.map(({ body }) => body.code ?? 'saved'));
    expect(outcomes).toEqual(new Set(['concurrent_change', 'saved']));
  });

  it('is not published half written, without its cover, or under a taken slug', async () => {
    const refusalOf = async (content: object) => (await publish((await draft(content)).id, 1)).body;
    await publish((await draft(contentOf('Çiğ noktası', 'Dew point'))).id, 1);

    expect(await refusalOf(contentOf('Yarım', ''))).toMatchObject({
      errors: [{ path: 'content.texts.en.title' }],
    });
    expect(await refusalOf(contentOf('温度', 'Heat'))).toMatchObject({
      errors: [{ path: 'content.texts.tr.slug' }],
    });
    expect(await refusalOf({ ...contentOf('K', 'C'), coverPath: 'none.png' })).toMatchObject({
      errors: [{ path: 'content.coverPath' }],
    });
    expect(await refusalOf(contentOf('ÇİĞ NOKTASI', 'Other'))).toMatchObject({ code: 'slug_taken' });
  });

  it('keeps its cover and its pictures in the bucket for as long as it is published', async () => {
    const storage = new StorageClient(services.urlOf('/storage/v1'), await staff.headersOf());
    const files = storage.from(SITE_BUCKET);
    const paths = ['cover.png', 'ısı haritası.png', 'spare.png'];
    for (const path of paths) await files.upload(path, 'png', { contentType: 'image/png' });
    const body = '![Map](</storage/v1/object/public/site/ısı haritası.png>)';
    const { id } = await draft({ ...contentOf('Kapaklı', 'Covered', body), coverPath: 'cover.png' });
    await publish(id, 1);

    const attempts = [
      await files.remove(['spare.png', 'cover.png']),
      await files.move('cover.png', 'moved.png'),
      await files.update('cover.png', 'pdf', { contentType: 'application/pdf' }),
      await storage.emptyBucket(SITE_BUCKET),
      await files.remove(['ısı haritası.png']),
    ];

    for (const { error } of attempts)
      expect(error).toMatchObject({ status: 409, message: expect.stringContaining('used by "Covered"') });
    expect((await files.list()).data).toHaveLength(3);
    expect((await files.update('cover.png', 'newer', { contentType: 'image/png' })).error).toBeNull();
    expect((await files.remove(['spare.png'])).data).toHaveLength(1);
    await staff.ok('DELETE', `admin/documents/${id}/publication`);
    expect((await files.remove(paths)).data).toHaveLength(2);
  });

  it('keeps its address and cannot be taken away if it is a legal text', async () => {
    const { id } = await visitor.ok('GET', 'publications/legal/contract?language=en');
    await staff.ok('PUT', `admin/documents/${id}`, {
      baseRevision: 1,
      content: contentOf('Şartlar', 'Terms'),
    });

    expect((await publish(id, 2)).body.publishedSlugs).toEqual({ tr: 'contract', en: 'contract' });
    for (const path of [`admin/documents/${id}`, `admin/documents/${id}/publication`])
      expect((await staff.call('DELETE', path)).body.code).toBe('always_there');
  });
});

describe('a demo request', () => {
  const REQUEST = {
    name: 'Sample <b>visitor</b>',
    email: 'visitor@clinic.example',
    phone: '+90 (555) 000 00 00',
    message: 'We have twelve fridges\r\nto watch.',
  };
  const send = (address: string, changes = {}) =>
    visitor.call('POST', 'demo-requests', { ...REQUEST, ...changes }, { 'x-valvur-client': address });

  it('is stored once with its address, mailed to sales as text, and can be erased', async () => {
    const settings = await staff.ok('GET', 'admin/site-settings');
    await staff.ok('PUT', 'admin/site-settings', {
      ...settings,
      salesEmail: 'desk@valvur.example',
      staffLanguage: 'en',
    });

    expect((await Promise.all([send('192.0.2.1'), send('192.0.2.1')])).map(({ status }) => status)).toEqual([
      202, 202,
    ]);

    const listed = await staff.list('admin/demo-requests');
    expect(listed).toMatchObject([
      { clientAddress: '192.0.2.1', state: 'new', message: 'We have twelve fridges\nto watch.' },
    ]);
    await expect.poll(() => services.mailTo('desk@valvur.example')).toHaveLength(1);
    const [mail] = await services.mailTo('desk@valvur.example');
    expect(mail!.subject).toBe('Demo request: Sample <b>visitor</b>');
    expect(mail!.html).not.toContain('<b>');

    await staff.ok('PATCH', `admin/demo-requests/${listed[0].id}`, { state: 'contacted' });
    expect(await staff.list('admin/demo-requests?state=new')).toEqual([]);
    await staff.ok('DELETE', `admin/demo-requests/${listed[0].id}`);
    const { sql } = services.running.content.database;
    expect(await sql`select from demo_request_details`).toHaveLength(0);
    expect(await sql`select from events where data::text ilike '%visitor%'`).toHaveLength(0);
  });

  it.each([
    { name: ' ' },
    { email: 'nobody' },
    { phone: '' },
    { phone: 'call me' },
    { message: `  ${'x'.repeat(19)}  ` },
    { name: 'Two\r\nBcc: lines' },
  ])('is refused with %j', async (fault) => {
    expect((await send('192.0.2.2', fault)).body.errors[0].path).toBe(Object.keys(fault)[0]);
  });

  it('is limited for each address, for an hour', async () => {
    const statuses = [];
    for (let n = 1; n <= 6; n++)
      statuses.push((await send(`2001:db8::${n}`, { name: `Visitor ${n}` })).status);

    expect(statuses).toEqual([202, 202, 202, 202, 202, 429]);
    expect((await send('192.0.2.3')).status).toBe(202);
    services.rig.clock.time += 60 * 60_000;
    expect((await send('2001:db8::1')).status).toBe(202);
  });
});
