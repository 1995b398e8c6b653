import panel from '@valvur/sdk/panel/en.json';
import pages from './en.json';
import wall from './wall/en.json';

export default { ...panel, ...pages, ...wall };
