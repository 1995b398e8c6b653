import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Link } from 'react-router';
import styles from './Button.module.css';

interface Look {
  /** A view has one primary button at most. `danger` confirms a deletion. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  children?: ReactNode;
}

type ButtonProps = Look & Omit<AriaButtonProps, 'children' | 'className' | 'style'>;

/** With an icon and no children it needs an `aria-label`. */
export function Button({ variant = 'secondary', icon: Icon, children, ...props }: ButtonProps): ReactNode {
  return (
    <AriaButton
      {...props}
      className={styles.button}
      data-variant={variant}
      data-icon-only={!children || undefined}
    >
      {props.isPending ? <LoaderCircle className={styles.spinner} /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function LinkButton({
  variant = 'secondary',
  icon: Icon,
  children,
  to,
  opensNewTab,
}: Look & { to: string; opensNewTab?: boolean }): ReactNode {
  return (
    <Link
      to={to}
      target={opensNewTab ? '_blank' : undefined}
      className={styles.button}
      data-variant={variant}
    >
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
