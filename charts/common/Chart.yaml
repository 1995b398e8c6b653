apiVersion: v2
name: common
description: What every Valvur chart shares
type: library
version: 0.1.0
