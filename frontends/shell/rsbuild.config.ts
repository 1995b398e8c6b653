import { shellConfig } from '@valvur/sdk/build';

export default shellConfig({ html: { template: './src/index.html' } });
