/** Parts of Chrome that no test looks at. They are two thirds of the work of starting it. */
export const LEAN_FLAGS = [
  '--disable-component-extensions-with-background-pages',
  '--disable-default-apps',
  '--disable-features=Translate,MediaRouter,OptimizationHints,WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay',
];
