import panel from '@valvur/sdk/panel/tr.json';
import pages from './tr.json';
import wall from './wall/tr.json';

export default { ...panel, ...pages, ...wall };
