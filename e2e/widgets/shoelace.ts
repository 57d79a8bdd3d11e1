import '@shoelace-style/shoelace/dist/components/button/button.js';
import '@shoelace-style/shoelace/dist/components/checkbox/checkbox.js';
import '@shoelace-style/shoelace/dist/components/dialog/dialog.js';
import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import '@shoelace-style/shoelace/dist/components/switch/switch.js';
import styles from '@shoelace-style/shoelace/dist/themes/light.css?inline';
import { place, report } from './report.ts';

place(`<style>${styles}</style>`);
const form = place(`<form><sl-input name="pet" label="Pet"></sl-input>
  <sl-select name="kind" label="Kind"><sl-option value="cat">Cat</sl-option><sl-option value="otter">Otter</sl-option></sl-select>
  <sl-checkbox name="tame">Tame</sl-checkbox> <sl-switch name="indoor" checked>Indoor</sl-switch> <sl-button>Register</sl-button></form>`) as HTMLFormElement;
const dialog = place(
  '<sl-dialog label="Sure?">It cannot be undone.<sl-button slot="footer">Yes</sl-button></sl-dialog>',
);
form.querySelector('sl-button')?.addEventListener('click', () => dialog.setAttribute('open', ''));
dialog.querySelector('sl-button')?.addEventListener('click', () => report(Object.fromEntries(new FormData(form))));
