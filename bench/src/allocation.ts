import { GCProfiler, getHeapStatistics } from 'node:v8'

/** Starts counting what the heap allocates, garbage included. The result stops, and gives the bytes. */
export function countAllocation(): () => number {
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  return () => {
    const grown = getHeapStatistics().used_heap_size - before
    return profiler
      .stop()
      .statistics.reduce(
        (bytes, { beforeGC, afterGC }) =>
          bytes + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
        grown,
      )
  }
}
