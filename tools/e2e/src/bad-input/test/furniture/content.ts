import type { Product } from '../stand-ins.ts';
import type { Furniture, Owner } from './furniture.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

export async function content({ receiver }: Product, owner: Owner): Promise<Furniture> {
  await owner.call('POST', '/storage/v1/bucket', { name: 'plans', public: true });
  await owner.call('POST', '/storage/v1/bucket', { name: 'spare' });
  await owner.call('POST', '/storage/v1/object/plans/a/b.json', {});
  await owner.call('POST', '/api/v1/demo-requests', {
    name: 'Sample',
    email: 'asks@clinic.example',
    phone: '5550000000',
    message: 'A sample of a request for a demo',
  });
  const [deck] = await owner.list('publications?kind=presentation&language=en');
  const attachment = await owner.call('POST', '/api/v1/attachments?name=notes.json', {});
  await owner.create('tickets', { subject: 'Help', text: 'Please', attachments: [attachment.body.id] });
  const tokenIn = (url: string) => new URLSearchParams(url.split('?')[1]).get('token');
  const reading = await owner.call('POST', '/storage/v1/object/sign/plans/a/b.json', { expiresIn: 3600 });
  const writing = await owner.call('POST', '/storage/v1/object/upload/sign/plans/signed.png', {});
  return {
    values: {
      bucket: ['plans'],
      buckets: ['plans'],
      destinationBucket: ['plans'],
      'deleteBucket.bucket': ['spare'],
      'updateBucket.bucket': ['spare'],
      'uploadAttachment.name': ['photo.png'],
      'uploadStaffAttachment.name': ['photo.png'],
      'downloadPresentation.slug': [deck.downloadUrl.split('/').at(-2)],
      'getPublication.kind': ['legal'],
      'downloadAttachment.id': [attachment.body.id],
      'downloadQueuedAttachment.id': [attachment.body.id],
      baseRevision: [1, 2],
      'emptyBucket.bucket': ['spare'],
      path: ['a/b.json', 'a/c.png'],
      paths: ['a/b.json'],
      prefix: ['', 'a'],
      sourceKey: ['a/b.json'],
      sortOrder: ['asc', 'desc'],
      order: ['asc', 'desc'],
      'downloadSignedObject.token': [tokenIn(reading.body.signedURL)],
      'uploadSignedObject.token': [tokenIn(writing.body.url)],
      'uploadSignedObject.path': ['signed.png'],
      'getPublication.slug': ['privacy'],
      instagramUrl: [`${receiver.url}/instagram`],
      whatsappUrl: [`${receiver.url}/whatsapp`],
    },
    samples: Object.fromEntries(
      ['uploadObject', 'updateObject', 'uploadSignedObject', 'uploadAttachment', 'uploadStaffAttachment'].map(
        (id) => [id, PNG],
      ),
    ),
  };
}
