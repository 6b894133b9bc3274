import { targetOf } from '../opencode-plugin/bundle.ts';

export default targetOf('kilo');
