{{- include "valvur.frontend" (dict "root" .) }}
