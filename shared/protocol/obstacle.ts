/** Why a target cannot take input just now. Any of these may pass. */
export interface Obstacle {
  obstacle: 'hidden' | 'disabled' | 'covered' | 'unstable' | 'stale_ref' | 'read_only';
  evidence?: string;
}
