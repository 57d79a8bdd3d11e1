/** For what is asked of nearly every element: Chrome takes twice as long over `style.display` as over this. */
export const css = (style: CSSStyleDeclaration, property: string): string => style.getPropertyValue(property);
