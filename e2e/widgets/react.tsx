import * as Dialog from '@radix-ui/react-dialog';
import * as Select from '@radix-ui/react-select';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { place, report } from './report.ts';

function Form() {
  const [form, setForm] = useState({ name: 'Guest', phone: '', size: 'S', gift: false, day: '' });
  const set = (change) => setForm({ ...form, ...change });
  const masked = (text) => text.replace(/\D/g, '').replace(/(\d{3})(?=\d)/g, '$1-');
  return (
    <form>
      <input aria-label="Name" value={form.name} onChange={({ target }) => set({ name: target.value })} />
      <input aria-label="Phone" value={form.phone} onChange={({ target }) => set({ phone: masked(target.value) })} />
      <input aria-label="Locked" value="fixed" onChange={() => {}} />
      <input aria-label="Day" type="date" value={form.day} onChange={({ target }) => set({ day: target.value })} />
      <select aria-label="Size" value={form.size} onChange={({ target }) => set({ size: target.value })}>
        <option>S</option>
        <option>L</option>
      </select>
      <input
        aria-label="Gift"
        type="checkbox"
        checked={form.gift}
        onChange={({ target }) => set({ gift: target.checked })}
      />
      <button type="button" onClick={() => report(form)}>
        Save
      </button>
    </form>
  );
}

const PANEL = { background: 'white', border: '1px solid', padding: 8 };

function Shipping() {
  const [city, setCity] = useState('');
  return (
    <Dialog.Root>
      <Dialog.Trigger>Ship</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay style={{ position: 'fixed', inset: 0, background: '#0006' }} />
        <Dialog.Content style={{ ...PANEL, position: 'fixed', top: '20%', left: '40%' }}>
          <Dialog.Title>Shipping</Dialog.Title>
          <Dialog.Description>Where to?</Dialog.Description>
          <Select.Root value={city} onValueChange={setCity}>
            <Select.Trigger aria-label="City">
              <Select.Value placeholder="Choose" />
            </Select.Trigger>
            <Select.Portal>
              <Select.Content position="popper" style={{ ...PANEL, maxHeight: 90 }}>
                <Select.Viewport>
                  {['Aarhus', 'Bergen', 'Cork', 'Dijon', 'Essen', 'Faro', 'Graz', 'Turku'].map((name) => (
                    <Select.Item key={name} value={name}>
                      <Select.ItemText>{name}</Select.ItemText>
                    </Select.Item>
                  ))}
                </Select.Viewport>
              </Select.Content>
            </Select.Portal>
          </Select.Root>
          <Dialog.Close onClick={() => report(city)}>Confirm</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Parcels() {
  const pane = useRef(null);
  const list = useVirtualizer({ count: 10_000, getScrollElement: () => pane.current, estimateSize: () => 30 });
  return (
    <section ref={pane} aria-label="Parcels" style={{ height: 300, overflow: 'auto' }}>
      <div style={{ height: list.getTotalSize(), position: 'relative' }}>
        {list.getVirtualItems().map(({ index, start }) => (
          // biome-ignore lint/a11y: a bare element with only a handler is the case under test
          <div
            key={index}
            onClick={() => report(index)}
            style={{ position: 'absolute', transform: `translateY(${start}px)` }}
          >
            Parcel {index}
          </div>
        ))}
      </div>
    </section>
  );
}

createRoot(place()).render(
  <>
    <Form />
    <Shipping />
    <Parcels />
  </>,
);
