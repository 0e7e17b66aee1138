import { Pipe, type PipeTransform } from '@angular/core';
import { formatNumber } from './numbers';

/** Angular's own `number` pipe would need a file of data for each locale, which `Intl` has already. */
@Pipe({ name: 'localNumber' })
export class LocalNumberPipe implements PipeTransform {
  transform(value: number): string {
    return formatNumber(value);
  }
}
