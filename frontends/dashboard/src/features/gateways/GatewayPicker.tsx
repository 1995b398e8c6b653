import { errorMessageOf, useListPage } from '@valvur/sdk/panel';
import { ComboBox, type Option } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useGatewayName, useGatewayPage } from './gateway-queries.ts';

const GATEWAYS_OFFERED = 20;

interface GatewayPickerProps {
  label?: string;
  value: string | undefined;
  onChange: (gatewayId: string | undefined) => void;
  /** As a filter it has no visible label, and an empty field means every gateway. */
  isFilter?: boolean;
  /** It has its label, and an empty field means every gateway. */
  isOptional?: boolean;
  error?: string;
}

/** Finds one gateway in a fleet of any size: the server searches. */
export function GatewayPicker({
  label,
  value,
  onChange,
  isFilter,
  isOptional,
  error,
}: GatewayPickerProps): ReactNode {
  const intl = useIntl();
  const [search, setSearch] = useState('');
  const [picked, setPicked] = useState<Option>();
  const found = useListPage(
    useGatewayPage({ search: search || undefined, sort: 'name', limit: GATEWAYS_OFFERED }),
  );
  // A gateway that came from the address or from the page around the form has only its id.
  const name = useGatewayName(value === picked?.id ? undefined : value);
  const given = value && name.data ? { id: value, label: name.data } : undefined;
  const failure = found.error ?? name.error;

  return (
    <ComboBox
      label={label ?? intl.formatMessage({ id: 'gateway.title' })}
      isLabelHidden={isFilter}
      placeholder={intl.formatMessage({ id: isFilter || isOptional ? 'filter.allGateways' : 'form.search' })}
      options={found.data?.items.map((gateway) => ({ id: gateway.id, label: gateway.name })) ?? []}
      value={value === picked?.id ? picked : given}
      onChange={(option) => {
        if (option) setPicked(option);
        onChange(option?.id);
      }}
      onSearch={setSearch}
      isLoading={found.isBusy}
      isPartial={Boolean(found.data?.nextCursor)}
      error={failure ? intl.formatMessage({ id: errorMessageOf(failure) }) : error}
    />
  );
}
