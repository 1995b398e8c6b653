import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { StorageClient } from '@supabase/storage-js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Owner, type Services, startServices } from '../test/start-services.ts';

// It runs on disk. With S3_BUCKET and its fellows in the environment, it runs on that store (docs/storage.md).
const S3 = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('S3_')));
const MIB = 1024 * 1024;

let services: Services;
let owner: Owner;
let storage: StorageClient;
const clientOf = async (caller: Services['visitor']) =>
  new StorageClient(services.urlOf('/storage/v1'), await caller.headersOf());

beforeAll(async () => {
  const limits = { MAX_FILE_BYTES: String(12 * MIB), COMPANY_STORAGE_BYTES: String(20 * MIB) };
  services = await startServices(['content', 'notifications'], { ...limits, ...S3 });
  owner = await services.owner('owner@clinic.example');
  storage = await clientOf(owner);
});
afterAll(() => services.stop());

async function newBucket(options = {}, client = storage) {
  const name = `b-${randomBytes(4).toString('hex')}`;
  expect((await client.createBucket(name, { public: false, ...options })).error).toBeNull();
  return { name, files: client.from(name) };
}
type Files = ReturnType<StorageClient['from']>;
const textOf = async (files: Files, path: string) => (await files.download(path)).data?.text();
const namesIn = async (files: Files, ...listing: Parameters<Files['list']>) =>
  (await files.list(...listing)).data!.map(({ name }) => name);
const blobCount = async () => (await services.running.content.database.sql`select from blobs`).length;

describe('a bucket', () => {
  it('is created, changed, emptied and deleted, and its files are erased', async () => {
    const { name, files } = await newBucket({ fileSizeLimit: '1MB' });
    await files.upload('a.txt', 'a');
    expect((await storage.createBucket(name)).error).toMatchObject({ status: 409 });

    await storage.updateBucket(name, { public: true, allowedMimeTypes: ['image/*'] });
    expect((await storage.listBuckets()).data).toMatchObject([
      {
        id: name,
        public: true,
        file_size_limit: 1_000_000,
        allowed_mime_types: ['image/*'],
        owner: owner.companyId,
      },
    ]);
    expect((await storage.deleteBucket(name)).error).toMatchObject({ status: 409 });
    await storage.emptyBucket(name);
    expect((await storage.deleteBucket(name)).error).toBeNull();

    expect((await storage.getBucket(name)).error).toMatchObject({ status: 404 });
    await expect.poll(blobCount).toBe(0);
  });

  it("is closed to other companies, to staff, and to a site's member; and the site's to customers", async () => {
    const { name, files } = await newBucket();
    await files.upload('secret.txt', 'secret');
    const site = await owner.ok('POST', 'sites', { name: 'Ward', timeZone: 'UTC' });
    const outsiders = [
      await services.owner('other@clinic.example'),
      await services.member(owner, 'ward@clinic.example', { role: 'admin', siteIds: [site.id] }),
      services.staff,
    ];
    const theirs = await newBucket({}, await clientOf(outsiders[0]!));
    await theirs.files.upload('own.txt', 'own');

    for (const outsider of outsiders) {
      const client = await clientOf(outsider);
      const bucket = client.from(name);
      const tries = await Promise.all([
        client.getBucket(name),
        client.updateBucket(name, { public: true }),
        client.emptyBucket(name),
        client.deleteBucket(name),
        bucket.list(),
        bucket.info('secret.txt'),
        bucket.download('secret.txt'),
        bucket.upload('new.txt', 'x'),
        bucket.update('secret.txt', 'x'),
        bucket.move('secret.txt', 'moved.txt'),
        bucket.copy('secret.txt', 'copy.txt', { destinationBucket: theirs.name }),
        bucket.remove(['secret.txt']),
        bucket.createSignedUrl('secret.txt', 60),
        bucket.createSignedUrls(['secret.txt'], 60),
        bucket.createSignedUploadUrl('new.txt'),
        client.from(theirs.name).copy('own.txt', 'planted.txt', { destinationBucket: name }),
      ]);
      expect(tries.map(({ error }) => error?.status)).toEqual(tries.map(() => 404));
      expect((await client.listBuckets()).data!.map(({ id }) => id)).not.toContain(name);
    }
    expect((await fetch(files.getPublicUrl('secret.txt').data.publicUrl)).status).toBe(404);
    expect(await namesIn(files)).toEqual(['secret.txt']);

    const cover = new Blob(['png'], { type: 'image/png' });
    expect((await storage.from('site').upload('cover.png', cover)).error).toMatchObject({ status: 404 });
    const ofStaff = await clientOf(services.staff);
    expect((await ofStaff.from('site').upload('cover.png', cover)).error).toBeNull();
    expect((await ofStaff.deleteBucket('site')).error).toMatchObject({ status: 409 });
  });
});

describe('a file', () => {
  it('is stored from every kind of body, with the defaults, and not over another unless asked', async () => {
    const { name, files } = await newBucket();
    const bodies = {
      'text.txt': 'çğış',
      'Ölçümler/şubat ayı.csv': new Blob(['çğış'], { type: 'text/csv' }),
      'buffer.json': Buffer.from('çğış'),
      'v1..2.bin': Readable.from([Buffer.from('çğ'), Buffer.from('ış')]),
    };
    for (const [path, body] of Object.entries(bodies)) {
      expect((await files.upload(path, body, { metadata: { by: 'ş' } })).data).toMatchObject({
        fullPath: `${name}/${path}`,
      });
      expect(await textOf(files, path.normalize('NFD'))).toBe('çğış');
      expect((await files.info(path)).data).toMatchObject({
        size: 8,
        cacheControl: 'max-age=3600',
        metadata: { by: 'ş' },
      });
    }

    expect((await files.upload('text.txt', 'other')).error).toMatchObject({ statusCode: '409' });
    await files.upload('text.txt', new Blob([]), { upsert: true, cacheControl: '60' });
    expect((await files.info('text.txt')).data).toMatchObject({ size: 0, cacheControl: 'max-age=60' });
    await files.update('text.txt', 'updated');
    expect(await textOf(files, 'text.txt')).toBe('updated');
    expect((await files.update('none.txt', 'x')).error).toMatchObject({ status: 404 });
    expect((await files.exists('none.txt')).data).toBe(false);
  });

  it('is copied, moved and removed, and a copy outlives its source', async () => {
    const [{ files }, other] = [await newBucket(), await newBucket()];
    await files.upload('a.txt', 'a');
    await files.upload('taken.txt', 'taken');

    await files.copy('a.txt', 'b.txt');
    expect((await files.move('b.txt', 'taken.txt')).error).toMatchObject({ status: 409 });
    await files.move('b.txt', 'deep/c.txt', { destinationBucket: other.name });
    const before = await blobCount();
    expect((await files.remove(['a.txt', 'taken.txt', 'none.txt'])).data).toMatchObject([
      { name: 'a.txt' },
      { name: 'taken.txt' },
    ]);

    await expect.poll(blobCount).toBeLessThan(before);
    expect(await namesIn(files)).toEqual([]);
    expect(await textOf(other.files, 'deep/c.txt')).toBe('a');
  });

  it('is listed by name, a hundred at a time, after the folders', async () => {
    const { files } = await newBucket();
    await files.upload('z/_.txt', 'x');
    for (let n = 100; n < 201; n++) await files.copy('z/_.txt', `${n}.txt`);
    await files.copy('z/_.txt', 'z/sub/a.txt');

    const first = await namesIn(files);

    expect([first.length, first[0], first[1], first[99]]).toEqual([100, 'z', '100.txt', '198.txt']);
    expect(await namesIn(files, '', { offset: 100 })).toEqual(['199.txt', '200.txt']);
    expect(await namesIn(files, '', { search: '19', limit: 2, sortBy: { order: 'desc' } })).toEqual([
      '199.txt',
      '198.txt',
    ]);
    expect(await namesIn(files, 'z/')).toEqual(['sub', '_.txt']);
    await files.copy('z/_.txt', 'İlaç.txt');
    expect(await namesIn(files, '', { search: 'il' })).toEqual(['İlaç.txt']);
    expect(await namesIn(files, 'z', { search: '_' })).toEqual(['_.txt']);
  });

  it('is refused past a limit of size, type or room, and what was there stays', async () => {
    const client = await clientOf(await services.owner('full@clinic.example'));
    const { files } = await newBucket({ fileSizeLimit: 10, allowedMimeTypes: ['text/*'] }, client);
    const roomy = (await newBucket({}, client)).files;
    await files.upload('a.txt', 'kept');
    const large = randomBytes(11 * MIB);

    for (const body of ['x'.repeat(11), new Blob([large], { type: 'text/plain' }), Readable.from([large])])
      expect((await files.update('a.txt', body)).error).toMatchObject({
        status: 413,
        message: 'The limit is 10 bytes',
      });
    expect((await files.upload('a.png', 'x', { contentType: 'image/png' })).error).toMatchObject({
      status: 415,
    });
    expect((await roomy.upload('huge', randomBytes(12 * MIB + 1))).error).toMatchObject({ status: 413 });
    expect((await roomy.upload('one', new Blob([large]))).error).toBeNull();
    expect((await roomy.upload('two', large)).error).toMatchObject({ code: 'storage_full' });

    expect(await textOf(files, 'a.txt')).toBe('kept');
    expect(large.equals(Buffer.from(await (await roomy.download('one')).data!.arrayBuffer()))).toBe(true);
  });

  it('is not stored if its upload breaks off, or its form does', async () => {
    const { name, files } = await newBucket();
    const path = `/storage/v1/object/${name}/half.txt`;
    const before = await blobCount();
    const headers = { ...(await owner.headersOf()), 'content-length': '100' };
    const sending = request(services.urlOf(path), { method: 'POST', headers }).on('error', () => undefined);
    sending.write('half');
    const arriving = () =>
      services.running.content.database.sql`select from blobs where arriving_until is not null`;
    await expect.poll(arriving).toHaveLength(1);
    sending.destroy();

    const form = '--b\r\nContent-Disposition: form-data; name=""; filename="blob"\r\n\r\nhalf';
    for (const body of [form, '--b--', 'nonsense']) {
      const answer = await owner.call('POST', path, new Blob([body]), {
        'content-type': 'multipart/form-data; boundary=b',
      });
      expect(answer.status).toBe(400);
    }

    await expect.poll(blobCount).toBeLessThanOrEqual(before);
    expect(await namesIn(files)).toEqual([]);
  });

  it.each(['../up.txt', 'a/../../up.txt', '/root.txt', 'a//b', 'a\\b', 'nul\0', 'x'.repeat(513)])(
    'cannot be named %j',
    async (path) => {
      const { name, files } = await newBucket();
      await files.upload('a.txt', 'a');

      expect((await files.copy('a.txt', path)).error).toMatchObject({ status: 400 });
      expect(
        (await owner.call('POST', `/storage/v1/object/${name}/${encodeURIComponent(path)}`, 'x')).status,
      ).toBe(400);
    },
  );

  it.each(['text/html', 'image/svg+xml', 'text/javascript', 'text/css', 'application/xhtml+xml', 'text/xml'])(
    'of type %s is served as bytes to save',
    async (contentType) => {
      const { files } = await newBucket({ public: true });
      await files.upload('page', '<script>alert(1)</script>', { contentType });

      const { headers } = await fetch(files.getPublicUrl('page').data.publicUrl);

      expect(Object.fromEntries(headers)).toMatchObject({
        'content-type': 'application/octet-stream',
        'content-disposition': expect.stringMatching(/^attachment/),
        'content-security-policy': expect.stringContaining('sandbox'),
        'x-content-type-options': 'nosniff',
      });
    },
  );

  it('that is a picture is shown, and cached', async () => {
    const { files } = await newBucket({ public: true });
    await files.upload('a.png', 'png', { contentType: 'image/png' });
    const { publicUrl } = files.getPublicUrl('a.png').data;

    const { headers } = await fetch(publicUrl);

    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'image/png',
      'cache-control': 'max-age=3600',
    });
    expect((await fetch(publicUrl, { headers: { 'if-none-match': headers.get('etag')! } })).status).toBe(304);
  });

  it('is sent in part, unless it has changed or the range makes no sense', async () => {
    const { files } = await newBucket({ public: true });
    await files.upload('digits.txt', '0123456789');
    const { publicUrl } = files.getPublicUrl('digits.txt').data;
    const { headers } = await fetch(publicUrl, { method: 'HEAD' });
    async function ask(range: string, version = headers.get('etag')!) {
      const answer = await fetch(publicUrl, { headers: { range, 'if-range': version } });
      return [answer.status, answer.headers.get('content-range'), await answer.text()];
    }
    const whole = [200, null, '0123456789'];

    expect(headers.get('accept-ranges')).toBe('bytes');
    expect(await ask('bytes=0-0')).toEqual([206, 'bytes 0-0/10', '0']);
    expect(await ask('bytes=2-4')).toEqual([206, 'bytes 2-4/10', '234']);
    expect(await ask('bytes=7-99')).toEqual([206, 'bytes 7-9/10', '789']);
    expect(await ask('bytes=-2')).toEqual([206, 'bytes 8-9/10', '89']);
    expect(await ask('bytes=10-')).toEqual([416, 'bytes */10', '']);
    expect(await ask('bytes=2-4', '"an older one"')).toEqual(whole);
    for (const range of ['bytes=4-2', 'bytes=a-b', 'bytes=0-1,5-6', 'lines=0-1'])
      expect(await ask(range)).toEqual(whole);
  });
});

describe('a signed link', () => {
  it('opens one file, for one use, until it expires', async () => {
    const { files } = await newBucket();
    await files.upload('şubat ayı.txt', 'shared');
    await files.upload('other.txt', 'private');
    const { signedUrl } = (await files.createSignedUrl('şubat ayı.txt', 60)).data!;
    const token = new URL(signedUrl).searchParams.get('token')!;

    expect(await (await fetch(signedUrl)).text()).toBe('shared');
    expect((await fetch(signedUrl.replace(/%C5.*\.txt/, 'other.txt'))).status).toBe(404);
    expect((await fetch(signedUrl.replace('download.1', 'download.2'))).status).toBe(404);
    expect((await files.uploadToSignedUrl('şubat ayı.txt', token, 'x')).error).toMatchObject({ status: 404 });
    expect((await files.createSignedUrls(['other.txt', 'none.txt'], 60)).data).toMatchObject([
      { error: null, signedUrl: expect.any(String) },
      { error: 'No such file', signedUrl: null },
    ]);

    services.rig.clock.time += 60_000;
    expect((await fetch(signedUrl)).status).toBe(404);
  });

  it('takes one upload without a sign-in', async () => {
    const { name, files } = await newBucket();
    const { token } = (await files.createSignedUploadUrl('in.txt')).data!;
    const anonymous = (await clientOf(services.visitor)).from(name);

    expect((await anonymous.uploadToSignedUrl('in.txt', token, 'sent')).error).toBeNull();

    expect(
      (await anonymous.uploadToSignedUrl('in.txt', token, 'again', { upsert: true })).error,
    ).toMatchObject({ status: 409 });
    expect(await textOf(files, 'in.txt')).toBe('sent');
  });
});
