import { remoteConfig } from '@valvur/sdk/build';

export default remoteConfig('admin');
