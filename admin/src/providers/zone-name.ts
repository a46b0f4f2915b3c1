export const zoneName = (zone: string): string => zone.replaceAll('_', ' ');
