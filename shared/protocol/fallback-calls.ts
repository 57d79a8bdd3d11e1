/** Input as DOM events, for a tab that the debugger is shut out of. The fields are those of the debugger's commands. */

export interface MouseInput {
  type: 'mouseMoved' | 'mousePressed' | 'mouseReleased' | 'mouseWheel';
  x: number;
  y: number;
  button?: string;
  clickCount?: number;
  modifiers?: number;
  deltaX?: number;
  deltaY?: number;
}

export interface KeyInput {
  /** With none, `text` is inserted as an input method would. */
  type?: 'keyDown' | 'rawKeyDown' | 'keyUp';
  key?: string;
  code?: string;
  windowsVirtualKeyCode?: number;
  text?: string;
  modifiers?: number;
}

/** Set when the input is for a frame inside this one, and nothing was sent. */
export interface PassedOn {
  frame?: { key: number; blank: boolean };
}

export interface FallbackCalls {
  domMouse(input: MouseInput): PassedOn;
  domKey(input: KeyInput): PassedOn;
}
