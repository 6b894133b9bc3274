export { encode, wrapForTmux } from './encode.ts';
export { type Packet, PROTOCOL, packetSchema, type Reason, STATES, type State, VERSION } from './packet.ts';
