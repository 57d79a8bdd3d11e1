import flatpickr from 'flatpickr';
import styles from 'flatpickr/dist/flatpickr.css?inline';
import { place, report } from './report.ts';

place(`<style>${styles}</style>`);
flatpickr(place('<input aria-label="Arrival">'), {
  defaultDate: '2031-03-05',
  onChange: (_dates, text) => report(text),
});
