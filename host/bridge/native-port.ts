import type { Readable, Writable } from 'node:stream';
import { joinChunks, toChunks } from '../../shared/protocol/chunks.ts';
import type { Channel } from '../../shared/protocol/messages.ts';
import { decodeFrames, encodeFrame } from './framing.ts';

/** The host's end of Chrome's native port. */
export function nativePort(input: Readable, output: Writable): Channel {
  return {
    send(message) {
      for (const part of toChunks(message)) output.write(encodeFrame(part));
    },
    listen(onMessage, onClose) {
      input
        .on('data', decodeFrames(joinChunks(onMessage)))
        .on('end', onClose)
        .on('error', onClose);
      output.on('error', onClose);
    },
    close: () => void input.destroy(),
  };
}
