import { render } from 'preact';
import { Popup } from '../../panel/popup.tsx';

render(<Popup />, document.body);
